// The way by which programs for JDK 8 free a direct buffer without waiting for a collection.

@Until(9) interface DirectBuffer { sun.misc.Cleaner cleaner(); }
