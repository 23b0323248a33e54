"""Readers for MediaWiki XML exports, their wikitext, and WikiExtractor output."""
