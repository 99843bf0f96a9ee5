"""What the player can ask for. A flow is a task; those that need a panel or a sheet have it with them."""
