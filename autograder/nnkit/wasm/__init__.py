"""Python in WebAssembly: the runtime of the site, and a confined back end that is made from it."""
