"""Selection of the entity that an omitted or pronominal subject refers to."""
