"""Games played at the New York Times."""
