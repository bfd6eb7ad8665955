"""Reports, worksheets and exports: their pictures and their dialogs."""
