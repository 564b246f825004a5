"""The toolkit that every feature uses. It imports none of them."""
