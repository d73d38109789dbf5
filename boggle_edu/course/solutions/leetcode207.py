class Solution:
    # BLANK: True or False.
    def canFinish(self, numCourses, prerequisites):
        needs = {course: [] for course in range(numCourses)}
        for course, earlier in prerequisites:
            needs[course].append(earlier)
        on_path, done = set(), set()

        def can_take(course):
            if course in done:
                return True
            if course in on_path:
                return False  # It needs itself: a cycle.
            on_path.add(course)
            for earlier in needs[course]:
                if not can_take(earlier):
                    return False
            on_path.remove(course)
            done.add(course)
            return True

        return all(can_take(course) for course in needs)
