"""What the table can be used for. `mode.Mode` says what each of them has."""
