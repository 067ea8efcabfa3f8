"""What the operator of a server needs: its health, the admin, backups, and guards."""
