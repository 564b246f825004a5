"""The typing race: word-ships fall toward a base, and racers shoot them by typing."""
