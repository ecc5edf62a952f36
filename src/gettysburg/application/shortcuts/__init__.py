"""Ways to say several actions at once. They stand above the rules, and read only what the player may know."""
