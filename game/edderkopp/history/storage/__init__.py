"""The rows in the browser's database: their formats, old and new, and the tasks that read and write them."""
