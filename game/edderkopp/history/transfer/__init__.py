"""Games on their way in and out: links, single files and backups."""
