class Solution:
    # BLANK: A list of all the courses, or [] if there is no order.
    def findOrder(self, numCourses, prerequisites):
        needs = {course: [] for course in range(numCourses)}
        for course, earlier in prerequisites:
            needs[course].append(earlier)
        on_path, done, order = set(), set(), []

        def take(course):
            if course in done:
                return True
            if course in on_path:
                return False  # It needs itself: a cycle.
            on_path.add(course)
            for earlier in needs[course]:
                if not take(earlier):
                    return False
            on_path.remove(course)
            done.add(course)
            order.append(course)  # Only now is all that it needs in the list.
            return True

        for course in needs:
            if not take(course):
                return []
        return order
