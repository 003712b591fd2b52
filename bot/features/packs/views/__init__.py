"""The screens and forms of `/catalog`, and the preview that every edit has."""
