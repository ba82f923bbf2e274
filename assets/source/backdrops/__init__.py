"""The battle, title and ending pictures, and the flat painting tools they are made with."""
