"""What a GM needs: set-up, seats, corrections, validation and case files."""
