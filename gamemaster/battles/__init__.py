"""Around a battle that players fight elsewhere: its time, and the files that bear out its result."""
