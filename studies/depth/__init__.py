"""How far Luthier gets into real apps, beside its first release and a random clicker."""
