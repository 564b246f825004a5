"""What a server's admins control."""
