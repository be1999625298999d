CREATE TABLE Lichen_Taxa (taxon_id int PRIMARY KEY, genus text, epithet text, vernacular_name text, growth_form text, thallus_colour text, max_diam_cm real, growth_mm_yr real, so2_tolerance int, red_listed text);
CREATE TABLE Substrates (code text PRIMARY KEY, description text, category text, ph real);
CREATE TABLE Plots (plot_id int PRIMARY KEY, name text, valley text, alt_m int, slope_deg int, aspect text, estd_yr int);
CREATE TABLE Colonies (colony_id int PRIMARY KEY, taxon_id int REFERENCES Lichen_Taxa(taxon_id), plot_id int REFERENCES Plots(plot_id), grows_on text REFERENCES Substrates(code), diam_cm real, est_age int, first_seen text, last_seen text);
INSERT INTO Lichen_Taxa VALUES (1,'Usnea','pendens','Grey Beard','Fruticose','pale green',30,6,2,'Y'),(2,'Xanthoria','solaris','Sun Crust','Foliose','orange',10,2.5,8,'N'),(3,'Lecanora','murorum','Wall Button','Crustose','grey',4,0.8,9,'N');
INSERT INTO Substrates VALUES ('OB','Oak Bark','Wood',4.5),('LS','Weathered Limestone','Rock',8.1);
INSERT INTO Plots VALUES (1,'Raven Crag','Eskdale',620,35,'North',1994),(2,'Mill Copse','Langdale',140,5,'South',2011);
INSERT INTO Colonies VALUES (1,1,2,'OB',12,9,'2012-05-01','2023-06-10'),(2,2,1,'LS',7,31,'1995-08-14','2019-07-02');

-- ? Which lichen taxon grows the slowest? Give its genus and epithet.
-- ? Show the genus and epithet of the taxon with the lowest yearly growth.
SELECT genus, epithet FROM Lichen_Taxa ORDER BY growth_mm_yr ASC LIMIT 1;

-- ? What is the maximum diameter listed for the taxon called Grey Beard?
-- ? Look up the max diameter of the lichen taxon with the vernacular name Grey Beard.
SELECT max_diam_cm FROM Lichen_Taxa WHERE vernacular_name = 'Grey Beard';

-- ? What is the maximum diameter among the colonies of Grey Beard?
-- ? How wide is the widest colony of the lichen with the vernacular name Grey Beard?
SELECT max(T2.diam_cm) FROM Lichen_Taxa AS T1 JOIN Colonies AS T2 ON T1.taxon_id = T2.taxon_id WHERE T1.vernacular_name = 'Grey Beard';

-- ? When were the colonies on Oak Bark first and last seen?
-- ? List the first and last seen dates of each colony whose substrate is described as Oak Bark.
SELECT T1.first_seen, T1.last_seen FROM Colonies AS T1 JOIN Substrates AS T2 ON T1.grows_on = T2.code WHERE T2.description = 'Oak Bark';

-- ? Give the name, valley and altitude of the steepest plot facing North.
-- ? Of the plots with a North aspect, which has the greatest slope? Show its name, valley and altitude.
SELECT name, valley, alt_m FROM Plots WHERE aspect = 'North' ORDER BY slope_deg DESC LIMIT 1;

-- ? Give the name, valley and slope of the highest plot facing South.
-- ? Of the plots with a South aspect, which is at the greatest altitude? Show its name, valley and slope.
SELECT name, valley, slope_deg FROM Plots WHERE aspect = 'South' ORDER BY alt_m DESC LIMIT 1;

-- ? How many colonies are there in each plot established before 2000? Show the plot name too.
-- ? For every plot set up earlier than 2000, give the number of colonies and its name.
SELECT count(*), T1.name FROM Plots AS T1 JOIN Colonies AS T2 ON T1.plot_id = T2.plot_id WHERE T1.estd_yr < 2000 GROUP BY T1.plot_id;

-- ? Which plot has the most colonies? List its id, name and year established.
-- ? Find the id, name and establishment year of the plot containing the largest number of colonies.
SELECT T1.plot_id, T1.name, T1.estd_yr FROM Plots AS T1 JOIN Colonies AS T2 ON T1.plot_id = T2.plot_id GROUP BY T1.plot_id ORDER BY count(*) DESC LIMIT 1;

-- ? Which plot has the oldest colony? List its id, name and year established.
-- ? Find the id, name and establishment year of the plot containing the colony of greatest estimated age.
SELECT T1.plot_id, T1.name, T1.estd_yr FROM Plots AS T1 JOIN Colonies AS T2 ON T1.plot_id = T2.plot_id ORDER BY T2.est_age DESC LIMIT 1;

-- ? What are the vernacular names of red listed taxa that have no colony?
-- ? Which lichens on the red list are without any colonies? Give vernacular names.
SELECT vernacular_name FROM Lichen_Taxa WHERE red_listed = 'Y' AND taxon_id NOT IN (SELECT taxon_id FROM Colonies);

-- ? Which genera grow on both Wood and Rock substrates?
-- ? Find each genus with a colony on a substrate of category Wood and a colony on one of category Rock.
SELECT T1.genus FROM Lichen_Taxa AS T1 JOIN Colonies AS T2 ON T1.taxon_id = T2.taxon_id JOIN Substrates AS T3 ON T2.grows_on = T3.code WHERE T3.category = 'Wood' INTERSECT SELECT T1.genus FROM Lichen_Taxa AS T1 JOIN Colonies AS T2 ON T1.taxon_id = T2.taxon_id JOIN Substrates AS T3 ON T2.grows_on = T3.code WHERE T3.category = 'Rock';

-- ? Which different genera grow on substrates with a pH below 5?
-- ? Find the distinct genus of the lichens with colonies on a substrate whose ph is under 5.
SELECT DISTINCT T1.genus FROM Lichen_Taxa AS T1 JOIN Colonies AS T2 ON T1.taxon_id = T2.taxon_id JOIN Substrates AS T3 ON T2.grows_on = T3.code WHERE T3.ph < 5;

-- ? For each growth form, show the average sulphur dioxide tolerance and the number of taxa.
-- ? List the growth forms, the mean SO2 tolerance of each, and how many taxa have it.
SELECT growth_form, avg(so2_tolerance), count(*) FROM Lichen_Taxa GROUP BY growth_form;

-- ? What is the most common thallus colour of Foliose lichens that are not red listed?
-- ? Among taxa off the red list with the growth form Foliose, which colour appears most?
SELECT thallus_colour FROM Lichen_Taxa WHERE growth_form = 'Foliose' AND red_listed = 'N' GROUP BY thallus_colour ORDER BY count(*) DESC LIMIT 1;

-- ? How many different taxa have colonies in the Eskdale valley?
-- ? Count the distinct lichen taxa found on plots in Eskdale.
SELECT count(DISTINCT T2.taxon_id) FROM Plots AS T1 JOIN Colonies AS T2 ON T1.plot_id = T2.plot_id WHERE T1.valley = 'Eskdale';

-- ? How many colonies wider than 5 cm are in the Eskdale valley?
-- ? Count the colonies with a diameter above 5 on plots in Eskdale.
SELECT count(*) FROM Plots AS T1 JOIN Colonies AS T2 ON T1.plot_id = T2.plot_id WHERE T2.diam_cm > 5 AND T1.valley = 'Eskdale';

-- ? List the ids and diameters of colonies not seen since 2020-01-01, from youngest to oldest in estimated age.
-- ? Which colonies were last seen before 2020-01-01? Show id and diameter in ascending order of age.
SELECT colony_id, diam_cm FROM Colonies WHERE last_seen < '2020-01-01' ORDER BY est_age ASC;

-- ? What is the average age of colonies that grow on the substrate with the lowest pH?
-- ? Find the mean estimated age of the colonies on the most acidic substrate.
SELECT avg(est_age) FROM Colonies WHERE grows_on = (SELECT code FROM Substrates ORDER BY ph ASC LIMIT 1);

-- ? Show the codes and descriptions of substrates that carry fewer than 4 colonies.
-- ? Which substrates have less than 4 colonies growing on them? Give code and description.
SELECT T2.code, T2.description FROM Colonies AS T1 JOIN Substrates AS T2 ON T1.grows_on = T2.code GROUP BY T2.code HAVING count(*) < 4;

-- ? Which valleys have plots above 500 metres and also plots below 200 metres?
-- ? Find the valleys with both a plot at an altitude over 500 and a plot at an altitude under 200.
SELECT valley FROM Plots WHERE alt_m > 500 INTERSECT SELECT valley FROM Plots WHERE alt_m < 200;

-- ? Which different valleys have plots above 500 metres or below 200 metres?
-- ? Find the distinct valleys of the plots at an altitude either over 500 or under 200.
SELECT DISTINCT valley FROM Plots WHERE alt_m > 500 OR alt_m < 200;

-- ? Find the names of the plots with no colony of the genus Usnea.
-- ? In which plots does no Usnea lichen grow? List the names.
SELECT name FROM Plots WHERE plot_id NOT IN (SELECT T2.plot_id FROM Lichen_Taxa AS T1 JOIN Colonies AS T2 ON T1.taxon_id = T2.taxon_id WHERE T1.genus = 'Usnea');

-- ? For colonies older than 20 years, list the vernacular name, the plot name and the substrate description. Add the diameter as well.
-- ? Give the taxon's vernacular name, plot name, substrate description and diameter of each colony with an estimated age over 20.
SELECT T2.vernacular_name, T3.name, T4.description, T1.diam_cm FROM Colonies AS T1 JOIN Lichen_Taxa AS T2 ON T1.taxon_id = T2.taxon_id JOIN Plots AS T3 ON T1.plot_id = T3.plot_id JOIN Substrates AS T4 ON T1.grows_on = T4.code WHERE T1.est_age > 20;

-- ? Which lichens grow faster than the average Foliose lichen? Show the vernacular name and growth form.
-- ? List vernacular names and growth forms of taxa whose growth per year is above the mean for the Foliose form.
SELECT vernacular_name, growth_form FROM Lichen_Taxa WHERE growth_mm_yr > (SELECT avg(growth_mm_yr) FROM Lichen_Taxa WHERE growth_form = 'Foliose');

-- ? Which valleys hold at least 3 colonies of red listed lichens?
-- ? Show the valleys whose plots have 3 or more colonies belonging to taxa on the red list.
SELECT T3.valley FROM Lichen_Taxa AS T1 JOIN Colonies AS T2 ON T1.taxon_id = T2.taxon_id JOIN Plots AS T3 ON T2.plot_id = T3.plot_id WHERE T1.red_listed = 'Y' GROUP BY T3.valley HAVING count(*) >= 3;

-- ? List the substrate categories by the average diameter of their colonies, largest first.
-- ? Sort the categories of substrate from the highest mean colony diameter to the lowest.
SELECT T2.category FROM Colonies AS T1 JOIN Substrates AS T2 ON T1.grows_on = T2.code GROUP BY T2.category ORDER BY avg(T1.diam_cm) DESC;

-- ? What colour is the lichen of the colony that was first seen earliest?
-- ? Give the thallus colour of the taxon whose colony has the earliest first seen date.
SELECT T1.thallus_colour FROM Lichen_Taxa AS T1 JOIN Colonies AS T2 ON T1.taxon_id = T2.taxon_id ORDER BY T2.first_seen ASC LIMIT 1;

-- ? What are the average altitude and the maximum slope of plots that contain some colony?
-- ? For plots having colonies, find the mean altitude and steepest slope.
SELECT avg(alt_m), max(slope_deg) FROM Plots WHERE plot_id IN (SELECT plot_id FROM Colonies);

-- ? How many lichen taxa are orange or have an SO2 tolerance of no less than 7?
-- ? Count the taxa whose thallus is orange or whose sulphur dioxide tolerance is at least 7.
SELECT count(*) FROM Lichen_Taxa WHERE thallus_colour = 'orange' OR so2_tolerance >= 7;

-- ? Which genera have no red listed taxon?
-- ? List every genus except those with a lichen on the red list.
SELECT genus FROM Lichen_Taxa EXCEPT SELECT genus FROM Lichen_Taxa WHERE red_listed = 'Y';

-- ? Which aspect has the fewest plots, and how many does it have?
-- ? Show the least common plot aspect together with its count.
SELECT aspect, count(*) FROM Plots GROUP BY aspect ORDER BY count(*) ASC LIMIT 1;

-- ? Give the epithet and colony count for each taxon in genus Xanthoria whose colonies average more than 15 years of age.
-- ? Which Xanthoria taxa have a mean estimated colony age above 15? Show the epithet and the number of colonies.
SELECT T1.epithet, count(*) FROM Lichen_Taxa AS T1 JOIN Colonies AS T2 ON T1.taxon_id = T2.taxon_id WHERE T1.genus = 'Xanthoria' GROUP BY T1.taxon_id HAVING avg(T2.est_age) > 15;
