"""The written orders of D11: from a line to words, from words to sentences, from sentences to orders."""
