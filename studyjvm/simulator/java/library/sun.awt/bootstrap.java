// Tutorials name this only to show that JDK 8's bootstrap loader loads it.

@Until(9) class HKSCS { private HKSCS() { } }
