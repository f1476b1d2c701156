"""Yes or no at stated odds, and the tables that ideas, people, places and twists are drawn from."""
