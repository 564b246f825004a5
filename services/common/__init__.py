"""What the services of several features share."""
