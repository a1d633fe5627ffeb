"""English and Chinese text: languages, sentences, words, ranking and translations."""
