"""Play between fights: adventures, open play, the oracle and memory."""
