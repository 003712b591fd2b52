"""What every cog shares: replies, routing, screens, forms and pages."""
