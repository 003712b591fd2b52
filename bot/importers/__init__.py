"""Other people's formats, each read into rows and then written as a native pack."""
