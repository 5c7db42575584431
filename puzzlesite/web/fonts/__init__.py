"""The paper's fonts on screens: small files for common alphabets, and fonts cut to order for any other text."""
