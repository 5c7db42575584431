"""What any page needs: the frame, errors, middleware, limits and form fields."""
