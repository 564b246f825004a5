"""The running bot: its client, its start and stop, and what it does unasked."""
