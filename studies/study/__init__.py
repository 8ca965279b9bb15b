"""The repair study and the fault study, over the commands of Luthier."""
