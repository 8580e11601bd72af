#!/usr/bin/env python3
"""Prints the release notes as a Debian changelog: make-changelog.py METAINFO MAINTAINER"""
import datetime
import email.utils
import sys
import textwrap
from xml.etree import ElementTree

metainfo, maintainer = sys.argv[1:]
for release in ElementTree.parse(metainfo).iter("release"):
    date = datetime.datetime.fromisoformat(release.attrib["date"]).replace(tzinfo=datetime.timezone.utc)
    print(f"tictactoe ({release.attrib['version']}) unstable; urgency=medium\n")
    for note in release.iter():
        if note.tag in ("li", "p"):
            text = " ".join("".join(note.itertext()).split())
            print(textwrap.fill(text, 79, initial_indent="  * ", subsequent_indent="    ", break_on_hyphens=False))
    print(f"\n -- {maintainer}  {email.utils.format_datetime(date)}\n")
