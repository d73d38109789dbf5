"""What a teacher needs: the game, worksheets and homework.

Stored notebooks import `marking` and `worksheet_form`, so those two keep their places.
"""
