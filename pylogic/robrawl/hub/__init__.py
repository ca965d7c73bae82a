"""The rules of the web site around the worlds: addresses, search, accounts and admin commands."""
