"""Distant labeling, sampling and data augmentation, and the training procedure."""
