"""The knowledge base (KB): a read-only, memory-mapped store of facts, names and types."""
