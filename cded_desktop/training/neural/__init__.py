"""Fine-tuning and export of the two neural models; the only code that needs PyTorch."""
