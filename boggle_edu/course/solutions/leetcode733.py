class Solution:
    # BLANK: The image, after the fill.
    def floodFill(self, image, sr, sc, color):
        height, width = len(image), len(image[0])
        old_color = image[sr][sc]

        def paint(row, column):
            if not (0 <= row < height and 0 <= column < width):
                return
            if image[row][column] != old_color:
                return
            image[row][column] = color
            for down, right in [(-1, 0), (0, -1), (0, 1), (1, 0)]:
                paint(row + down, column + right)

        if color != old_color:  # The paint is the only mark, so it has to show.
            paint(sr, sc)
        return image
