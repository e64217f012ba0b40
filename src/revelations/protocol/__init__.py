"""Commands, views, errors and limits: the one declaration that server and client share."""
