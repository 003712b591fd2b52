"""What characters and the party hold: /bag and /stash."""
