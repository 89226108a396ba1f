"""The page as a folder of plain files, with Python running in the browser.

`building` gathers the files and `folder` writes them. In the browser, the scripts in `assets` keep
them for use offline, and run `answering` in a worker.
"""
