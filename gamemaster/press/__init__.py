"""What people add to a report: the GM's headline and pictures, and players' proclamations."""
