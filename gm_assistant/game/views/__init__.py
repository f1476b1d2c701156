"""What front ends show. A view is a function of a `GameSnapshot`, and holds nothing hidden."""
