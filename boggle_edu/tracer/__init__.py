"""`watch`: observe a run, choose its pictures, and tell it as steps.

A guess may choose what to show and where. It may never choose what is claimed.
"""
