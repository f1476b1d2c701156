"""What each command does. A handler is given a `Turn` and its command, which the dispatcher has checked."""
