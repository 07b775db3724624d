"""Values: data that stays outside the prompt, under a name that the model can use."""
