"""What the components store on a Doc, and the arrays that index it."""
