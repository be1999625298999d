CREATE TABLE Chef (ChefNo int PRIMARY KEY, ChefName text, Cuisine text, TrainedAt text, BirthYr int, RadiusKm int, Stars real);
CREATE TABLE Household (HhID int PRIMARY KEY, FamilyName text, Suburb text, Adults int, Kids int, Diet text, KeyHeld int, RegularChef int REFERENCES Chef(ChefNo));
CREATE TABLE CookDay (ID int PRIMARY KEY, HhID int REFERENCES Household(HhID), CookedBy int REFERENCES Chef(ChefNo), Day text, Service text, Cuisine text, Portions int, GroceryCost real, LabourCost real, Stars int);
CREATE TABLE Allergy (HhID int REFERENCES Household(HhID), Allergen text, Severity text);
INSERT INTO Chef VALUES (1,'Remy Laval','French','Hotel Marais',1975,25,4.8),(2,'Suda Kwan','Thai','Lotus Academy',1990,12,4.5);
INSERT INTO Household VALUES (1,'Whitlock','Oak Park',2,3,'Vegetarian',1,2),(2,'Ferreira','Bayview',2,0,'Low Carb',0,1);
INSERT INTO CookDay VALUES (1,1,2,'2024-03-04','Meal Prep','Thai',25,110,180,5),(2,2,1,'2024-03-09','Dinner Party','French',8,240,320,4),(3,1,1,'2024-03-18','Meal Prep','Thai',20,95,200,3);
INSERT INTO Allergy VALUES (1,'Peanut','Severe'),(1,'Sesame','Mild'),(2,'Shellfish','Severe');

-- ? How many cook days were done by chefs who specialise in Thai cuisine?
-- ? Count the cook days whose chef's own cuisine is Thai.
SELECT count(*) FROM CookDay AS T1 JOIN Chef AS T2 ON T1.CookedBy = T2.ChefNo WHERE T2.Cuisine = 'Thai';

-- ? On how many cook days was Thai cuisine cooked?
-- ? Count the cook days where the cuisine served was Thai.
SELECT count(*) FROM CookDay WHERE Cuisine = 'Thai';

-- ? Who is the regular chef of the Whitlock family, and where did that chef train?
-- ? Give the name and training place of the Whitlock household's regular chef.
SELECT T1.ChefName, T1.TrainedAt FROM Chef AS T1 JOIN Household AS T2 ON T1.ChefNo = T2.RegularChef WHERE T2.FamilyName = 'Whitlock';

-- ? Which different chefs have cooked for the Whitlock family, and where did they train?
-- ? Give the distinct names and training places of chefs with a cook day at the Whitlock household.
SELECT DISTINCT T1.ChefName, T1.TrainedAt FROM Chef AS T1 JOIN CookDay AS T2 ON T1.ChefNo = T2.CookedBy JOIN Household AS T3 ON T2.HhID = T3.HhID WHERE T3.FamilyName = 'Whitlock';

-- ? How far will the youngest chef travel, and how many stars does that chef have?
-- ? Give the radius in km and the stars of the chef who was born last.
SELECT RadiusKm, Stars FROM Chef ORDER BY BirthYr DESC LIMIT 1;

-- ? For each chef, show the name and the average stars given to their cook days.
-- ? List chef names with the mean star rating of the days they cooked.
SELECT T1.ChefName, avg(T2.Stars) FROM Chef AS T1 JOIN CookDay AS T2 ON T1.ChefNo = T2.CookedBy GROUP BY T1.ChefNo;

-- ? For each cuisine that chefs specialise in, show the average stars of the chefs.
-- ? List the chefs' cuisines with the mean star rating of those chefs.
SELECT Cuisine, avg(Stars) FROM Chef GROUP BY Cuisine;

-- ? Which households have a Severe allergy to Peanut? List the family name, suburb and numbers of adults and kids.
-- ? Find the families whose Peanut allergy is Severe. Show their name, their suburb, how many adults and how many children they have.
SELECT T1.FamilyName, T1.Suburb, T1.Adults, T1.Kids FROM Household AS T1 JOIN Allergy AS T2 ON T1.HhID = T2.HhID WHERE T2.Severity = 'Severe' AND T2.Allergen = 'Peanut';

-- ? Which families are allergic to both Peanut and Sesame?
-- ? Give the family names of households that have a Peanut allergy as well as a Sesame allergy.
SELECT T1.FamilyName FROM Household AS T1 JOIN Allergy AS T2 ON T1.HhID = T2.HhID WHERE T2.Allergen = 'Peanut' INTERSECT SELECT T1.FamilyName FROM Household AS T1 JOIN Allergy AS T2 ON T1.HhID = T2.HhID WHERE T2.Allergen = 'Sesame';

-- ? Which families are not allergic to Shellfish?
-- ? Give the family names of households that have no Shellfish allergy.
SELECT FamilyName FROM Household WHERE HhID NOT IN (SELECT HhID FROM Allergy WHERE Allergen = 'Shellfish');

-- ? Which different families are allergic to something other than Shellfish?
-- ? Give the distinct family names of households that have an allergen which is not Shellfish.
SELECT DISTINCT T1.FamilyName FROM Household AS T1 JOIN Allergy AS T2 ON T1.HhID = T2.HhID WHERE T2.Allergen != 'Shellfish';

-- ? How many children live in the Vegetarian households?
-- ? What is the total number of kids in households whose diet is Vegetarian?
SELECT sum(Kids) FROM Household WHERE Diet = 'Vegetarian';

-- ? How many Vegetarian households have at least 2 children?
-- ? What is the number of households with a Vegetarian diet and 2 or more kids?
SELECT count(*) FROM Household WHERE Diet = 'Vegetarian' AND Kids >= 2;

-- ? For each service, show the total portions and the average grocery and labour costs.
-- ? List every type of service a personal chef gives, with the sum of portions, mean grocery cost and mean labour cost.
SELECT Service, sum(Portions), avg(GroceryCost), avg(LabourCost) FROM CookDay GROUP BY Service;

-- ? Which suburb has spent the most on groceries in total?
-- ? Find the suburb whose households' cook days have the largest summed grocery cost.
SELECT T1.Suburb FROM Household AS T1 JOIN CookDay AS T2 ON T1.HhID = T2.HhID GROUP BY T1.Suburb ORDER BY sum(T2.GroceryCost) DESC LIMIT 1;

-- ? On which days did someone other than the regular chef cook? Show the day and the family name.
-- ? List the day and family name for cook days whose chef was not that household's regular chef.
SELECT T1.Day, T2.FamilyName FROM CookDay AS T1 JOIN Household AS T2 ON T1.HhID = T2.HhID WHERE T1.CookedBy != T2.RegularChef;

-- ? What allergens does the household with the most kids have, and how severe are they?
-- ? List the allergen and severity for the family with the largest number of children.
SELECT Allergen, Severity FROM Allergy WHERE HhID = (SELECT HhID FROM Household ORDER BY Kids DESC LIMIT 1);

-- ? Which household has the most allergies? Show its id, family name and diet.
-- ? Give the id, family name and diet of the household with the greatest number of allergens recorded.
SELECT T1.HhID, T1.FamilyName, T1.Diet FROM Household AS T1 JOIN Allergy AS T2 ON T1.HhID = T2.HhID GROUP BY T1.HhID ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of chefs who did more than 3 Dinner Party cook days.
-- ? Which chefs have cooked the Dinner Party service over 3 times?
SELECT T1.ChefName FROM Chef AS T1 JOIN CookDay AS T2 ON T1.ChefNo = T2.CookedBy WHERE T2.Service = 'Dinner Party' GROUP BY T1.ChefNo HAVING count(*) > 3;

-- ? Find the distinct names of chefs who did a Dinner Party cook day that got more than 3 stars.
-- ? Which different chefs have cooked a Dinner Party that was rated over 3 stars?
SELECT DISTINCT T1.ChefName FROM Chef AS T1 JOIN CookDay AS T2 ON T1.ChefNo = T2.CookedBy WHERE T2.Service = 'Dinner Party' AND T2.Stars > 3;

-- ? What different allergens must Remy Laval know about for the households where he is the regular chef?
-- ? List the distinct allergens of families whose regular chef is Remy Laval.
SELECT DISTINCT T1.Allergen FROM Allergy AS T1 JOIN Household AS T2 ON T1.HhID = T2.HhID JOIN Chef AS T3 ON T2.RegularChef = T3.ChefNo WHERE T3.ChefName = 'Remy Laval';

-- ? How many chefs born before 1980 are not the regular chef of any household?
-- ? Count the chefs with a birth year earlier than 1980 whom no family has as its regular.
SELECT count(*) FROM Chef WHERE BirthYr < 1980 AND ChefNo NOT IN (SELECT RegularChef FROM Household);

-- ? List the day, service and portions of cook days where groceries cost more than labour, from best rated to worst.
-- ? When was the grocery cost above the labour cost? Show day, service and portions in descending order of stars.
SELECT Day, Service, Portions FROM CookDay WHERE GroceryCost > LabourCost ORDER BY Stars DESC;

-- ? Which cuisines have been cooked on a cook day but are no chef's speciality?
-- ? Find the cuisines of cook days that do not appear as the cuisine of any chef.
SELECT Cuisine FROM CookDay EXCEPT SELECT Cuisine FROM Chef;

-- ? What is the average labour cost of cook days at households with no allergies?
-- ? For families that have no allergy recorded, find the mean labour cost of their cook days.
SELECT avg(LabourCost) FROM CookDay WHERE HhID NOT IN (SELECT HhID FROM Allergy);

-- ? Show the family names and suburbs of households whose key is held, in alphabetical order of suburb.
-- ? For which families do we hold a key? List name and suburb, sorted by suburb from A to Z.
SELECT FamilyName, Suburb FROM Household WHERE KeyHeld = 1 ORDER BY Suburb ASC;

-- ? Which chefs have cooked in at least 2 different suburbs? Give the chef number and name.
-- ? Show the number and name of each chef whose cook days span 2 or more distinct suburbs.
SELECT T1.ChefNo, T1.ChefName FROM Chef AS T1 JOIN CookDay AS T2 ON T1.ChefNo = T2.CookedBy JOIN Household AS T3 ON T2.HhID = T3.HhID GROUP BY T1.ChefNo HAVING count(DISTINCT T3.Suburb) >= 2;

-- ? What is the most common allergen among households in Oak Park?
-- ? Which allergen do Oak Park families have most often?
SELECT T1.Allergen FROM Allergy AS T1 JOIN Household AS T2 ON T1.HhID = T2.HhID WHERE T2.Suburb = 'Oak Park' GROUP BY T1.Allergen ORDER BY count(*) DESC LIMIT 1;

-- ? Find the names of chefs who travel further than every French cuisine chef.
-- ? Which chefs have a radius larger than the maximum radius of chefs specialising in French food?
SELECT ChefName FROM Chef WHERE RadiusKm > (SELECT max(RadiusKm) FROM Chef WHERE Cuisine = 'French');

-- ? Who cooked the most portions on a single day, and for which family?
-- ? Give the chef name and the family name of the cook day with the highest portions.
SELECT T2.ChefName, T3.FamilyName FROM CookDay AS T1 JOIN Chef AS T2 ON T1.CookedBy = T2.ChefNo JOIN Household AS T3 ON T1.HhID = T3.HhID ORDER BY T1.Portions DESC LIMIT 1;

-- ? List the families that follow a Low Carb diet or have a Severe allergy.
-- ? What are the family names of households with either the Low Carb diet or an allergy of Severe severity?
SELECT FamilyName FROM Household WHERE Diet = 'Low Carb' UNION SELECT T1.FamilyName FROM Household AS T1 JOIN Allergy AS T2 ON T1.HhID = T2.HhID WHERE T2.Severity = 'Severe';

-- ? How many different households and different chefs had a Meal Prep day after 2024-03-01?
-- ? For Meal Prep cook days later than 2024-03-01, count the distinct households and the distinct chefs.
SELECT count(DISTINCT HhID), count(DISTINCT CookedBy) FROM CookDay WHERE Service = 'Meal Prep' AND Day > '2024-03-01';

-- ? Which diets have households averaging more than 1 kid? Show the diet and the number of households.
-- ? List each diet whose mean number of children is above 1, with how many families follow it.
SELECT Diet, count(*) FROM Household GROUP BY Diet HAVING avg(Kids) > 1;
