"""HTML output: the evaluation report and the visualization of a Doc."""
