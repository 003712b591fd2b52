"""Messages and their buttons: values in, Discord objects out."""
