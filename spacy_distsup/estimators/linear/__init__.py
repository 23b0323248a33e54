"""The linear bag classifiers of Min et al. (2013) and Kim and Choi (2018), with their baselines.

The notation is that of Min et al. A z label is a mention's latent class: a relation index, or
OTHER, which is the last class. A y classifier predicts a bag's relation from its z labels.
"""

from .base import LinearBagClassifier
from .logistic import Logistic
from .miml import MimlRe, MimlSemi, MintzPlusPlus
from .multir import MultiR

__all__ = ["LinearBagClassifier", "Logistic", "MimlRe", "MimlSemi", "MintzPlusPlus", "MultiR"]
